/** Changes with the page, its module or its extras. `packager` writes the file. */
export const VERSION: string;
