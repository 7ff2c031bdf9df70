"""Reads rows straight from the pages of an SQLite file, as laid out in sqlite.org/fileformat.html.

SQLite reaches a row only through the file's first page and every page above the row's own. This needs none of them.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypeAlias

Row: TypeAlias = tuple[int | str | None, ...]

_PAGE = 4096  # SQLite's default, which the game never changes
_TABLE_LEAF = b"\x0d"
_MOST_LOCAL, _LEAST_LOCAL = _PAGE - 35, (_PAGE - 12) * 32 // 255 - 23  # bytes of a row that stay on its own page
_CONSTANTS = {0: None, 8: 0, 9: 1}
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}


def readable_rows(data: bytes) -> list[Row]:
    """Of all tables alike; those of one table are in the order in which they were added."""
    pages = dict(enumerate((data[start : start + _PAGE] for start in range(0, len(data), _PAGE)), 1))
    for number in list(_free_pages(pages)):
        pages.pop(number, None)
    found = []
    for page in [page for page in pages.values() if page.startswith(_TABLE_LEAF)]:
        for pointer in range(8, min(8 + 2 * _number(page, 3, 2), _PAGE), 2):
            with suppress(LookupError, ValueError):
                found.append(_cell(pages, page, _number(page, pointer, 2)))
    return [row for _, row in sorted(found, key=lambda cell: cell[0])]


def _free_pages(pages: dict[int, bytes]) -> Iterator[int]:
    """They may still hold rows that were deleted."""
    header, seen = pages.get(1, b""), set()
    trunk = _number(header, 32) if header.startswith(b"SQLite") else 0
    while trunk in pages and trunk not in seen and (count := _number(pages[trunk], 4)) <= _PAGE // 4:
        seen.add(trunk)
        yield from (_number(pages[trunk], 8 + 4 * index) for index in range(count))
        trunk = _number(pages[trunk], 0)


def _cell(pages: dict[int, bytes], page: bytes, at: int) -> tuple[int, Row]:
    size, at = _varint(page, at)
    rowid, at = _varint(page, at)
    local = size if size <= _MOST_LOCAL else _LEAST_LOCAL + (size - _LEAST_LOCAL) % (_PAGE - 4)
    if local > _MOST_LOCAL:
        local = _LEAST_LOCAL
    record, following = bytearray(page[at : at + local]), _number(page, at + local)
    while local < size and len(record) < size:
        overflow = pages.pop(following)  # so that a chain which damage has made a ring ends
        record += overflow[4:]
        following = _number(overflow, 0)
    return rowid, tuple(_values(bytes(record[:size])))


def _values(record: bytes) -> Iterator[int | str | None]:
    header_end, at = _varint(record, 0)
    start = header_end
    while at < header_end:
        kind, at = _varint(record, at)
        if kind in _CONSTANTS:
            yield _CONSTANTS[kind]
            continue
        is_text = kind >= 13 and kind % 2
        size = (kind - 13) // 2 if is_text else _INTEGER_BYTES[kind]
        value, start = record[start : start + size], start + size
        if len(value) < size or (is_text and b"\0" in value):
            raise ValueError("part of the row is gone")
        yield value.decode() if is_text else int.from_bytes(value, signed=True)


def _number(data: bytes, at: int, size: int = 4) -> int:
    return int.from_bytes(data[at : at + size])


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """The value, and where the next thing begins."""
    value = 0
    for at in range(start, start + 8):
        value = value << 7 | data[at] & 0x7F
        if data[at] < 0x80:
            return value, at + 1
    raise ValueError("no size or row number is so large")
