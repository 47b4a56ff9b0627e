// What apps/wasm/zlib.cpp calls.

import { gzipSync, unzlibSync, zlibSync } from "fflate";

export const zlib = {
  compress: (bytes: Uint8Array): Uint8Array => zlibSync(bytes, { level: 9 }),

  // The spare byte shows data that is longer than it may be.
  uncompress(bytes: Uint8Array, most: number): Uint8Array | undefined {
    try {
      return unzlibSync(bytes, { out: new Uint8Array(most + 1) });
    } catch {
      return undefined;
    }
  },

  // fflate computes this only for the end of a gzip file.
  crc32: (bytes: Uint8Array): number =>
    new DataView(gzipSync(bytes, { level: 0 }).slice(-8).buffer).getUint32(0, true),
};
