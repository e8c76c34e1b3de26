# shellcheck shell=bash disable=SC2154,SC2034,SC2016 # static-libraries sets and reads the variables
# How static-libraries builds each library: `build_` and the name of its Debian source package.
# A recipe installs into $prefix, and finds the libraries before it in $all.
#
# expat and libzip go without arc4random, which would raise the tarball's glibc to 2.36.

libraries=(zlib utf8proc libsodium) # the verifier's
[ "$system" = arm64 ] || libraries+=(libsdl2 freetype libsdl2-ttf libzstd expat cjson libzip
    libpng1.6 libsdl2-image libsdl2-mixer libsndfile libogg libvorbis)
[ "$system" = arm64 ] || [ "$system" = web ] || libraries+=(libuv1)
[ "$system" != windows ] || libraries+=(check) # for the tests under Wine

build_zlib() {
    by_hand z -DHAVE_UNISTD_H ./*.c
    cp zlib.h zconf.h "$prefix/include/"
    describe zlib -lz
}

build_utf8proc() {
    by_hand utf8proc -DUTF8PROC_STATIC utf8proc.c
    cp utf8proc.h "$prefix/include/"
    describe libutf8proc -lutf8proc -DUTF8PROC_STATIC
}

# Unconfigured, it is the portable C of every algorithm.
build_libsodium() {
    local sources
    cp builds/msvc/version.h src/libsodium/include/sodium/
    cd src/libsodium || return
    mapfile -t sources < <(find . -name '*.c' | sort)
    by_hand sodium -O1 -DSODIUM_STATIC -DCONFIGURED=1 -Iinclude/sodium "${sources[@]}"
    cp -r include/sodium{,.h} "$prefix/include/"
    describe libsodium -lsodium -DSODIUM_STATIC
}

# On Linux SDL opens X11, Wayland and the sound servers when it runs, so none of them is linked.
build_libsdl2() {
    local needs=(-lm -ldl -lpthread)
    # Reading that header takes longer than compiling most files. Windows' own headers include it.
    [ "$system" = windows ] || flags+=(-DSDL_DISABLE_IMMINTRIN_H)
    with_cmake . SDL_STATIC=ON SDL2_DISABLE_SDL2MAIN=ON SDL_CCACHE=OFF \
        SDL_{SHARED,TEST,RPATH,VULKAN,OSS,JACK,ESD,ARTS,NAS,SNDIO,LIBSAMPLERATE,RPI,VIVANTE}=OFF
    if [ "$system" = windows ]; then
        needs=(-l{user32,gdi32,winmm,imm32,ole32,oleaut32,version,uuid,advapi32,setupapi,shell32})
        # With no real C++ compiler, CMake names it as Microsoft's tools would.
        find "$prefix/lib" -name SDL2-static.lib -exec mv {} "$prefix/lib/libSDL2.a" \;
    fi
    # The source's own SDL_config.h suits every system, which the macOS compile check needs.
    cp -r include "$prefix/include/portable-sdl"
    describe sdl2 "-lSDL2 ${needs[*]}" '-I${prefix}/include/SDL2'
}

build_freetype() {
    with_cmake . FT_REQUIRE_ZLIB=ON FT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

build_libsdl2-ttf() {
    by_hand SDL2_ttf -DTTF_USE_HARFBUZZ=0 -I"$all"/include/{SDL2,freetype2} SDL_ttf.c
    cp SDL_ttf.h "$prefix/include/"
    describe SDL2_ttf "-lSDL2_ttf -lfreetype -lz $(sed -n 's/^Libs: //p' "$all/pkgconfig/sdl2.pc")"
}

# Only the tests compress, so that half is not optimised, which would take a minute.
build_libzstd() {
    by_hand zstd -O1 -DZSTD_DISABLE_ASM -DZSTD_NO_INLINE -DDYNAMIC_BMI2=0 lib/{common,decompress}/*.c
    [ "$system" != windows ] || by_hand zstd -O0 -DZSTD_NO_INLINE -DDYNAMIC_BMI2=0 lib/compress/*.c
    cp lib/zstd{,_errors}.h "$prefix/include/"
    describe libzstd -lzstd
}

build_expat() {
    with_cmake expat EXPAT_{SHARED_LIBS,BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}}=OFF \
        HAVE_ARC4RANDOM{,_BUF}=OFF EXPAT_WITH_ARC4RANDOM{,_BUF}=OFF
    describe expat -lexpat -DXML_STATIC
}

build_cjson() {
    by_hand cjson -DCJSON_HIDE_SYMBOLS cJSON.c
    install -D cJSON.h "$prefix/include/cjson/cJSON.h"
    describe libcjson -lcjson '-I${prefix}/include/cjson -DCJSON_HIDE_SYMBOLS'
}

build_libzip() {
    with_cmake . BUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF HAVE_ARC4RANDOM=OFF \
        ENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
    describe libzip '-lzip -lz' -DZIP_STATIC
}

build_libpng1.6() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    rm -f pngtest.c
    by_hand png16 -DPNG_ARM_NEON_OPT=0 png*.c
    cp png.h pngconf.h pnglibconf.h "$prefix/include/"
    describe libpng '-lpng16 -lz -lm'
}

build_libsdl2-image() {
    by_hand SDL2_image -DUSE_STBIMAGE -DLOAD_{PNG,SVG} -DSDL_IMAGE_SAVE_{PNG=1,JPG=0} \
        -Iinclude -I"$all/include/SDL2" src/IMG{,_{avif,bmp,gif,jpg,jxl,lbm,pcx,png,pnm,qoi,stb,svg,tga,tif,webp,xcf,xpm,xv}}.c
    cp include/SDL_image.h "$prefix/include/"
    describe SDL2_image "-lSDL2_image $(sed -n 's/^Libs: //p' "$all/pkgconfig/sdl2.pc")"
}

# The game decodes sound files itself, so the mixer needs no codec.
build_libsdl2-mixer() {
    by_hand SDL2_mixer -I{include,src,src/codecs,"$all/include/SDL2"} src/*.c src/codecs/*.c
    cp include/SDL_mixer.h "$prefix/include/"
    describe SDL2_mixer "-lSDL2_mixer $(sed -n 's/^Libs: //p' "$all/pkgconfig/sdl2.pc")"
}

build_libsndfile() {
    with_cmake . ENABLE_{EXTERNAL_LIBS,MPEG,CPACK,PACKAGE_CONFIG}=OFF \
        BUILD_{PROGRAMS,EXAMPLES,TESTING,REGTEST}=OFF INSTALL_MANPAGES=OFF
    describe sndfile '-lsndfile -lm'
}

build_libogg() {
    with_cmake . BUILD_TESTING=OFF INSTALL_DOCS=OFF
}

build_libvorbis() {
    by_hand vorbis -I{include,lib} lib/{analysis,bitrate,block,codebook,envelope,floor0,floor1,info}.c \
        lib/{lookup,lpc,lsp,mapping0,mdct,psy,registry,res0,sharedbook,smallft,synthesis,vorbisfile,window}.c
    cp -r include/vorbis "$prefix/include/"
    describe vorbisfile '-lvorbis -logg -lm'
    describe vorbis '-lvorbis -logg -lm'
}

build_libuv1() {
    local needs=(-lpthread -ldl -lrt)
    [ "$system" != windows ] || needs=(-l{psapi,user32,advapi32,iphlpapi,userenv,ws2_32,dbghelp,ole32,shell32})
    with_cmake . LIBUV_BUILD_{SHARED,TESTS}=OFF BUILD_TESTING=OFF
    describe libuv "-luv ${needs[*]}"
}

build_check() {
    with_cmake . BUILD_TESTING=OFF
    rm -f "$prefix"/lib/*.dll.a "$prefix/licenses/check.txt"
    describe check '-lcheck -lpthread'
}
