"""A system call filter for the sandbox: one process, with no socket and no memory beyond its own."""

import errno
import struct

# Its audit architecture, its `clone`, and the calls to refuse: fork and vfork where it has them, socket,
# memfd_create, shmget, msgget, add_key, request_key, keyctl, and those that make symlinks and named pipes,
# which would mislead or block whatever reads the workspace later.
_MACHINES = {
    "x86_64": (0xC000003E, 56, (57, 58, 41, 319, 29, 68, 248, 249, 250, 88, 266, 133, 259)),
    "aarch64": (0xC00000B7, 220, (198, 279, 194, 186, 217, 218, 219, 36, 33)),
}
MACHINES = tuple(_MACHINES)
_IO_URING_SETUP, _CLONE3, _MEMFD_SECRET = 425, 435, 447  # the same on every machine
_X32_CALLS, _CLONE_THREAD = 0x40000000, 0x10000
_LOAD, _IF_EQUAL, _IF_AT_LEAST, _IF_BITS, _RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
_NUMBER, _ARCHITECTURE, _FIRST_ARGUMENT = 0, 4, 16  # offsets in struct seccomp_data
_ALLOW, _FAIL = 0x7FFF0000, 0x00050000

Instruction = tuple[int, int, int, int]  # operation, how many to skip if true and if false, operand


def program(machine: str) -> bytes:
    """As classic BPF, which is what bubblewrap's --seccomp reads."""
    architecture, clone, refused = _MACHINES[machine]
    refuse, allow = (_RETURN, 0, 0, _FAIL | errno.EPERM), (_RETURN, 0, 0, _ALLOW)
    steps: list[Instruction] = [(_LOAD, 0, 0, _ARCHITECTURE), (_IF_EQUAL, 1, 0, architecture), refuse]
    steps += [(_LOAD, 0, 0, _NUMBER), (_IF_AT_LEAST, 0, 1, _X32_CALLS), refuse]
    for number in (*refused, _IO_URING_SETUP, _MEMFD_SECRET):
        steps += [(_IF_EQUAL, 0, 1, number), refuse]
    # A filter cannot see clone3's flags. Told that there is no such call, libc uses clone.
    steps += [(_IF_EQUAL, 0, 1, _CLONE3), (_RETURN, 0, 0, _FAIL | errno.ENOSYS)]
    steps += [(_IF_EQUAL, 1, 0, clone), allow]
    steps += [(_LOAD, 0, 0, _FIRST_ARGUMENT), (_IF_BITS, 0, 1, _CLONE_THREAD), allow, refuse]
    return b"".join(struct.pack("=HBBI", *step) for step in steps)
