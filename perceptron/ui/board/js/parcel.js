// The other end of parcel.py.

const ARRAY_TYPES = {
  float64: Float64Array,
  int32: Int32Array,
  int8: Int8Array,
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
};

// Heavy arrays are sent once, so each board's are kept, even while another page is open.
const heldArrays = new Map();

/** The parcel's key and its content, which is null if it counts on an array that never arrived. */
export function unpack(received) {
  const bytes = received.byteOffset % 8 ? received.slice() : received;
  const headerLength = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const header = new TextDecoder().decode(bytes.subarray(4, 4 + headerLength));
  const start = bytes.byteOffset + 4 + headerLength;
  const held = new Map();
  let known = null;
  let complete = true;

  const content = JSON.parse(header, (name, entry) => {
    if (name === "key") known = heldArrays.get(entry);
    if (!entry?.array) return entry;
    const isHere = entry.offset !== undefined;
    const array = isHere
      ? new ARRAY_TYPES[entry.array](bytes.buffer, start + entry.offset, entry.length)
      : (held.get(entry.id) ?? known?.get(entry.id));
    complete &&= Boolean(array);
    if (entry.id && array) held.set(entry.id, array);
    return array;
  });
  heldArrays.set(content.key, held);
  return { key: content.key, content: complete ? content : null };
}
