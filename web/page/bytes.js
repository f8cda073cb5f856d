// Reading a file in a worker, for a module that cannot wait.

const reader = new FileReaderSync();
/** Only what is sent away is freed at once. The collector would leave a whole deck's photos lying. */
const { port1: bin, port2: nobody } = new MessageChannel();
nobody.close();

/** @type {ArrayBuffer | undefined} */
let lastRead;

/**
 * They last until the next call, by when the module has copied them. `undefined` if the file cannot be read.
 * @param {Blob | undefined} file
 */
export function bytesOf(file) {
  if (lastRead?.byteLength) bin.postMessage(null, [lastRead]);
  try {
    return file && new Uint8Array((lastRead = reader.readAsArrayBuffer(file)));
  } catch {
    return undefined;
  }
}
