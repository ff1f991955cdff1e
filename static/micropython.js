// MicroPython with a larger heap and stack. As it comes, one allocation of 1 MiB fails.
import { loadMicroPython as load } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

export const loadMicroPython = (options) => load({ ...options, heapsize: 8 << 20, pystack: 8192 });
