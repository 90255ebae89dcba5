// What site/files.py offers of fflate.

type Bytes = Uint8Array<ArrayBuffer>;
type Entry = { name: string; size: number; originalSize: number };

export function strFromU8(data: Uint8Array, latin1?: boolean): string;
export function strToU8(text: string, latin1?: boolean): Bytes;
export function unzipSync(
  zip: Uint8Array,
  options?: { filter?: (entry: Entry) => boolean },
): Record<string, Bytes>;
export function zipSync(files: Record<string, Uint8Array>, options?: object): Bytes;
