// Words as search compares them. The rules go by script, so a new language needs none of its own.
const HAN = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
const LETTER = `(?:(?![${HAN}])[\\p{L}\\p{N}])`;
// A run of Chinese, a /command, or a word. Hebrew and Arabic split from Latin, as in "בـCLAUDE".
const WORD = new RegExp(`[${HAN}]+|(?<![a-z0-9/.])/[a-z]+|\\p{sc=Hebrew}+|\\p{sc=Arabic}+|(?:(?![\\p{sc=Hebrew}\\p{sc=Arabic}])${LETTER})+`, "gu");
const IS_HAN = new RegExp(`^[${HAN}]`, "u");
const SAME = { ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ", ى: "ي", ة: "ه", ٱ: "ا", "־": " " };
// Conjunction, then relative or preposition, then article: each optional.
const PREFIXES = /^(?:ו?(?:כש|ש)?[בכלמ]?ה?|[وف]?(?:[بك]?ال|لل|[بكل])?)$/;

// Without case, points, vowel marks, hamza, tatweel or final forms.
export const normalise = (text) =>
  text.normalize("NFKD").replace(/[\p{M}ـ״׳]/gu, "").toLowerCase().replace(/[ךםןףץىةٱ־]/g, (letter) => SAME[letter]);

// Chinese has no spaces: every pair of characters is a term, so that any word matches inside a sentence.
const pairs = ([...run]) => run.slice(1).map((character, index) => run[index] + character);

// The word, and what it may be without prefixes. A first letter can also belong to the word, so all readings count.
function readings(word) {
  const rests = [1, 2, 3, 4, 5].filter((n) => word.length - n >= 2 && PREFIXES.test(word.slice(0, n))).map((n) => word.slice(n));
  return [word, ...rests];
}

const split = (text) => normalise(text).match(WORD) ?? [];

export const indexTerms = (text) =>
  split(text).flatMap((word) => {
    if (IS_HAN.test(word)) return [...word, ...pairs(word)];
    return word.startsWith("/") ? [word, word.slice(1)] : readings(word);
  });

// One list per word of the query; a section must hold some term from every list.
export const queryTerms = (text) =>
  split(text).flatMap((word) => {
    if (IS_HAN.test(word)) return [...word].length > 1 ? pairs(word).map((pair) => [pair]) : [[word]];
    return [readings(word).filter((reading) => reading === word || reading.length >= 3)];
  });
