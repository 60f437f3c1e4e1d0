// The page's languages. To add one, translate en.js and list the new file here.
export { default as en } from "./en.js";
export { default as fr } from "./fr.js";
