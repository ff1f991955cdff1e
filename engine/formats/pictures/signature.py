"""Tells a picture from any other file by its first bytes."""

SIGNATURE_BYTES = 32


def is_picture(data: bytes) -> bool:
    """Return whether the data begins as a PNG, JPEG, GIF, WebP, BMP, HEIC or AVIF file does."""
    return (
        data[:4] in (b"\x89PNG", b"GIF8")
        or data[:3] == b"\xff\xd8\xff"
        or data[:4] + data[8:12] == b"RIFFWEBP"
        or (data[:2] == b"BM" and data[15:18] == bytes(3))  # an MBF board of 66 by 77 begins with BM too
        or (data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"mif", b"avi"))
    )
