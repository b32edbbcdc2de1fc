const FNV = { offset: 0x811c9dc5, prime: 0x01000193 } as const;

/** Eight hex digits, by FNV-1a. Links and saves hold these, so it must never change. */
export function fingerprint(text: string): string {
  let hash: number = FNV.offset;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV.prime);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
