<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-waylay-level">
    <comment>Waylay level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="waylay"/>
    <glob pattern="*.wave"/>
  </mime-type>
  <mime-type type="application/x-waylay-replay">
    <comment>Waylay replay</comment>
    <icon name="waylay"/>
    <glob pattern="*.wlr"/>
  </mime-type>
</mime-info>
