declare const RELEASE: { version: string; files: string[]; policy: string };
