// The API's messages put what only a programmer needs in parentheses: a member or an id in backticks, or a catalog.

const FOR_PROGRAMMERS = /\s\((?:[^()]*`[^()]*|CAT-\d+)\)/g;

/** @param {string} message "Indique la cantidad (`quantity`)." gives "Indique la cantidad." */
export const withoutApiWords = (message) => message.replace(FOR_PROGRAMMERS, "");
