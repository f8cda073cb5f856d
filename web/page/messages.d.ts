// What the page and its worker say to each other.

/** What the page remembers for its workers, which come and go. */
export type Memory = {
  /** Stored files that have crashed a worker. */
  deadly: string[];
  sessions: number;
  /** The open deck, when it was last shown. */
  proved?: string;
  /** Every file, where the browser stores none. */
  files?: Map<string, File>;
};

export type Asking = { method: string; path: string; body: Blob; goesBack?: boolean };

export type Answer = {
  status: number;
  headers: Record<string, string>;
  bytes: Blob;
  memory?: Partial<Memory>;
  hasCrashed?: boolean;
};

export type News =
  | Answer
  | { doing: string }
  | { reading: string }
  | { notice: { message: string; hint: string } };
