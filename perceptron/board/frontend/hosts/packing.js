// The other end of packing.py.

const ARRAY_TYPES = {
  float64: Float64Array,
  int32: Int32Array,
  int8: Int8Array,
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
};

// The last payload's heavy arrays, by address. They are kept while another page is open.
let fetched = new Map();
let fetching = 0;

export const areArraysArriving = () => fetching > 0;

async function fetchArray(address) {
  // Asking for a range keeps the server from compressing it, which would take longer than sending it.
  const response = await fetch(new URL(`.${address}`, location.href), {
    cache: "no-store",
    headers: { Range: "bytes=0-" },
  });
  if (!response.ok) throw new Error(`${address} is gone`);
  return response.arrayBuffer();
}

/** The payload's content, and a promise for each heavy array that is still to be filled in. */
export function unpack(received) {
  const bytes = received.byteOffset % 8 ? received.slice() : received;
  const headerLength = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const header = new TextDecoder().decode(bytes.subarray(4, 4 + headerLength));
  const [start, known, arriving] = [bytes.byteOffset + 4 + headerLength, fetched, []];
  fetched = new Map();

  const content = JSON.parse(header, function (name, entry) {
    if (!entry?.array) return entry;
    const { array, address, offset, length } = entry;
    if (!address) return new ARRAY_TYPES[array](bytes.buffer, start + offset, length);
    if (!known.has(address)) {
      fetching++;
      known.set(
        address,
        fetchArray(address).finally(() => fetching--),
      );
    }
    fetched.set(address, known.get(address));
    const fill = (buffer) => (this[name] = new ARRAY_TYPES[array](buffer));
    const fail = (error) => {
      fetched.delete(address);
      throw error;
    };
    arriving.push(known.get(address).then(fill, fail));
    return null;
  });
  return { content, arriving };
}
