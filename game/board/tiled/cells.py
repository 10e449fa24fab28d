"""A tile layer's data, in any of Tiled's formats, as a list of gids."""

import struct
import zlib
from base64 import b64decode

import zstandard

from game.board.tiled.nodes import Node, quoted

_GID_BYTES = 4
_RESAVE = "Undo any edit made outside Tiled, or paint the layer again."


def gids_of(layer: Node, count: int) -> list[int]:
    data = layer.first("data")
    if data is None:
        raise layer.bad(f"has no data. {_RESAVE}")
    try:
        gids = _decode(layer, data, count)
    except (ValueError, zlib.error, zstandard.ZstdError, struct.error) as error:
        raise layer.bad(f"has damaged data. {_RESAVE}") from error
    if len(gids) != count:
        amount = f"only {len(gids)} of" if len(gids) < count else "more than"
        raise layer.bad(f"has data for {amount} its {count} tiles. {_RESAVE}")
    if min(gids) < 0 or max(gids) >= 1 << 8 * _GID_BYTES:
        raise layer.bad(f"has a number that is no tile's. {_RESAVE}")
    return gids


def _decode(layer: Node, data: Node, count: int) -> list[int]:
    """Stops one tile past `count`, however much more there is."""
    match data.get("encoding"):
        case "":
            return [int(tile.get("gid", "0")) for tile in data.all("tile")]
        case "csv":
            text = data.text.strip().removesuffix(",")
            return [int(gid) for gid in text.split(",", count + 1)[: count + 1]] if text else []
        case "base64":
            packed = _inflate(layer, data, (count + 1) * _GID_BYTES)
            return [gid for (gid,) in struct.iter_unpack("<I", packed)]
        case other:
            raise _unknown_format(layer, other)


def _inflate(layer: Node, data: Node, most: int) -> bytes:
    packed = b64decode(data.text)
    match data.get("compression"):
        case "":
            return packed[:most]
        case "zlib" | "gzip":
            inflater = zlib.decompressobj(wbits=zlib.MAX_WBITS | 32)  # either header
            inflated = inflater.decompress(packed, most)
            if len(inflated) < most and not inflater.eof:
                raise zlib.error("cut off before its checksum")
            return inflated
        case "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
        case other:
            raise _unknown_format(layer, other)


def _unknown_format(layer: Node, name: str) -> Exception:
    return layer.bad(
        f"is stored as {quoted(name)}, which the game does not know. "
        "In Map > Map Properties, set Tile Layer Format to CSV."
    )
