"""The C libraries that the copy may hold. Wheels carry them without their licences.

The texts in `licence_texts/` are their authors' own, or Debian's summaries of them.
"""

import re
from typing import NamedTuple


class Library(NamedTuple):
    name: str
    source: str
    texts: tuple[str, ...]
    files: str = ""
    """A pattern for its files' names, less `lib` and all that follows the name."""

    def is_file(self, name: str) -> bool:
        pattern = rf"(lib)?({self.files})[-.].*"
        return bool(self.files and re.fullmatch(pattern, name, re.IGNORECASE))


_SDL, _XIPH, _LGPL = "https://www.libsdl.org", "https://xiph.org", "LGPL-2.1"

LIBRARIES = (
    Library("ALSA", "https://www.alsa-project.org", ("alsa", _LGPL), "asound"),
    Library("Brotli", "https://github.com/google/brotli", ("brotli",), "brotli(common|dec)"),
    BZIP2 := Library("bzip2", "https://sourceware.org/bzip2", ("bzip2",), "bz2|bzip2"),
    EXPAT := Library("Expat", "https://libexpat.github.io", ("expat",), "expat"),
    Library("FLAC", _XIPH, ("flac",), "flac"),
    Library("FluidSynth", "https://www.fluidsynth.org", (_LGPL,), "fluidsynth"),
    FREETYPE := Library("FreeType", "https://freetype.org", ("freetype",), "freetype"),
    HARFBUZZ := Library("HarfBuzz", "https://harfbuzz.github.io", ("harfbuzz",), "harfbuzz"),
    FFI := Library("libffi", "https://sourceware.org/libffi", ("ffi",), "ffi"),
    Library("libjpeg", "https://libjpeg-turbo.org", ("jpeg",), "jpeg"),
    Library("libpng", "http://www.libpng.org", ("png",), "png16"),
    Library("libsndfile", "https://libsndfile.github.io", ("sndfile", _LGPL), "sndfile"),
    Library("libtiff", "https://libtiff.gitlab.io/libtiff", ("tiff",), "tiff"),
    Library("libwebp", "https://webmproject.org", ("webp",), "webp(demux)?|sharpyuv"),
    Library("libxmp", "https://xmp.sourceforge.net", ("xmp", _LGPL), "xmp"),
    MPDEC := Library("mpdecimal", "https://www.bytereef.org", ("mpdecimal",), "mpdec"),
    Library("mpg123", "https://www.mpg123.de", ("mpg123",), "mpg123"),
    Library("Ogg and Vorbis", _XIPH, ("ogg-vorbis",), "ogg|vorbis(enc|file)?"),
    Library("Opus", "https://opus-codec.org", ("opus", "opusfile"), "opus(file)?"),
    Library("SDL", _SDL, ("sdl",), "sdl2"),
    Library("SDL_image", _SDL, ("sdl-image",), "sdl2_image"),
    Library("SDL_mixer", _SDL, ("sdl-mixer",), "sdl2_mixer"),
    Library("SDL_ttf", _SDL, ("sdl-ttf",), "sdl2_ttf"),
    Library("Visual C runtime", "Microsoft", ("visual-c-runtime",), "vcruntime140(_1)?"),
    Library("WavPack", "https://www.wavpack.com", ("wavpack",), "wavpack"),
    XZ := Library("XZ", "https://tukaani.org/xz", ("xz",), "lzma"),
    ZLIB := Library("zlib", "https://zlib.net", ("zlib",), "zlib1?"),
    ZSTD := Library("zstd", "https://github.com/facebook/zstd", ("zstd",), "zstd"),
)

# These may be compiled in, and so have no file to be known by.
IN_PYTHON = (BZIP2, EXPAT, FFI, MPDEC, XZ, ZLIB, ZSTD)
IN_BUILT_IN_MODULES = {
    "_curses": Library("ncurses", "https://invisible-island.net/ncurses", ("ncurses",)),
    "_hashlib": Library("OpenSSL", "https://www.openssl.org", ("Apache-2.0",)),
    "_tkinter": Library("Tcl and Tk", "https://www.tcl-lang.org", ("tcl-tk",)),
    "_uuid": Library("libuuid", "https://github.com/util-linux/util-linux", ("libuuid",)),
    "readline": Library("libedit", "https://thrysoee.dk/editline", ("libedit",)),
}
"""The game uses none, but from a Python that is all one file they cannot be left out."""
IN_PACKAGES = {
    "pygame-ce": (
        FREETYPE,
        HARFBUZZ,
        Library("SDL_gfx", "https://www.ferzkopp.net", ("sdl-gfx",)),
        Library("sse2neon", "https://github.com/DLTcollab/sse2neon", ("sse2neon",)),
    ),
    "pyyaml": (Library("LibYAML", "https://pyyaml.org", ("yaml",)),),
}
