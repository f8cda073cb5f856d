// How the page calls off a layout. A busy worker hears no message, and static hosts allow no shared memory. But the
// page can revoke the address of a blob, and the worker can ask for that address without waiting.

const CHECK_MS = 80;

/** @type {string | undefined} */
let address;
let checked = 0;
let isRevoked = false;

/** @param {string} [lease] With none, the request runs to its end. */
export function startLease(lease) {
  address = lease;
  checked = performance.now();
  isRevoked = false;
}

/** What the last check found. */
export const wasOvertaken = () => isRevoked;

export function isOvertaken() {
  if (isRevoked || !address || performance.now() - checked < CHECK_MS) return isRevoked;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    isRevoked = request.status !== 200;
  } catch {
    isRevoked = true;
  }
  checked = performance.now();
  return isRevoked;
}

/** @param {Promise<unknown>} work */
export async function untilOvertaken(work) {
  const done = work.then(() => true);
  const pause = () => new Promise((later) => setTimeout(later, CHECK_MS));
  while (!(await Promise.race([done, pause()])) && !isOvertaken());
}
