<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.waylay.Waylay</id>
  <name>Waylay</name>
  <summary>Ambush waves of enemies with missiles and portals</summary>
  <developer_name>The Waylay authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Drive a hover tank through walled arenas. While you finish one wave, the route of the next
      lights up on the floor, so you can pick your spot and waylay it.
    </p>
    <p>
      Every run is recorded as a replay that plays the same on any computer. Levels are text files,
      made by hand, in the built-in editor or in Tiled.
    </p>
  </description>
  <launchable type="desktop-id">waylay.desktop</launchable>
  <provides>
    <binary>waylay</binary>
    <mediatype>text/x-waylay-level</mediatype>
    <mediatype>application/x-waylay-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
