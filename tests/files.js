import sirv from "sirv";

/** Answers requests with the files of a folder, to a page on any origin. */
export function files(folder) {
  const setHeaders = (response) => response.setHeader("Access-Control-Allow-Origin", "*");
  return sirv(folder, { dev: true, etag: true, setHeaders });
}
