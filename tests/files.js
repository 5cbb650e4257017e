import sirv from "sirv";

/** Answers requests with the files of a folder, to a page on any origin. @param {string} folder */
export function files(folder) {
  /** @param {import("node:http").ServerResponse} response */
  const setHeaders = (response) => response.setHeader("Access-Control-Allow-Origin", "*");
  return sirv(folder, { dev: true, etag: true, setHeaders });
}
