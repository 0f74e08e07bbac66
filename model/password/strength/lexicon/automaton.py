"""Packs keys and their values into the automaton that lexicon.h describes and reads."""

HAS_VALUE = 0x80
OFFSET_BYTES = 3


class OpenNode:
    """A node that later keys may still add edges to."""

    __slots__ = ("value", "labels", "targets")

    def __init__(self) -> None:
        self.value = b""
        self.labels = b""
        self.targets = b""


def pack(values: dict[bytes, bytes]) -> bytes:
    """Equal nodes are written once, so words share their endings as well as their beginnings."""
    output = bytearray()
    offsets: dict[bytes, bytes] = {}
    path = [OpenNode()]
    previous = b""

    def write(node: OpenNode) -> bytes:
        head = len(node.labels) | (HAS_VALUE if node.value else 0)
        record = bytes([head]) + node.value + node.labels + node.targets
        offset = offsets.get(record)
        if offset is None:
            offset = offsets[record] = len(output).to_bytes(OFFSET_BYTES, "little")
            output.extend(record)
        return offset

    def close_beyond(depth: int) -> None:
        for index in range(len(previous) - 1, depth - 1, -1):
            path[index].targets += write(path.pop())
            path[index].labels += previous[index:index + 1]

    for key in sorted(values):
        shared = min(len(key), len(previous))
        while key[:shared] != previous[:shared]:
            shared -= 1
        close_beyond(shared)
        path.extend(OpenNode() for _ in key[shared:])
        path[-1].value = values[key]
        previous = key
    close_beyond(0)
    root = write(path[0])
    return bytes(output) + root
