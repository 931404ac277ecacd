/** Explains mistakes in JSON in the terms of the person who typed it. */
import { printParseErrorCode, type ParseError } from "jsonc-parser";
import type { Problem } from "../core/error";

export type Explanation = Pick<Problem, "message" | "hint">;

/** How much text on each side of a mistake is looked at. */
const CONTEXT_CHARACTERS = 40;

const CUT_SHORT: Explanation = {
  message: "The file ends too early.",
  hint: "Close each { and [, or restore the file if it has been cut short.",
};

const BY_CODE: Partial<Record<ReturnType<typeof printParseErrorCode>, Explanation>> = {
  CommaExpected: {
    message: "A comma is missing before this, or a bracket is not closed.",
    hint: "Put a comma after the value before it.",
  },
  ColonExpected: { message: "A colon is missing.", hint: 'Write "name": value.' },
  ValueExpected: { message: "A value is missing.", hint: "Add it, or take out the extra comma." },
  PropertyNameExpected: {
    message: "A name in double quotes is expected here.",
    hint: "Look for an extra comma, or a bracket that is not closed.",
  },
  CloseBraceExpected: { message: "A } is missing.", hint: "Close each { with a }." },
  CloseBracketExpected: { message: "A ] is missing.", hint: "Close each [ with a ]." },
  EndOfFileExpected: {
    message: "There is more after the closing bracket.",
    hint: "Take it out, or look for an extra } above.",
  },
  UnexpectedEndOfString: {
    message: "Text in quotes is not closed on this line.",
    hint: 'End it with a straight " and write a line break as \\n.',
  },
  InvalidCharacter: {
    message: "Text in quotes holds a tab, or another control character.",
    hint: "Use a space, or write a tab as \\t.",
  },
  UnexpectedEndOfComment: { message: "A comment is never closed.", hint: "End it with */." },
  UnexpectedEndOfNumber: { message: "A number is incomplete.", hint: "Write it as 1 or 1.5." },
};

export function explainSyntaxError(text: string, error: ParseError): Explanation {
  const code = printParseErrorCode(error.error);
  const token = text.slice(error.offset, error.offset + Math.min(error.length, CONTEXT_CHARACTERS));
  const before = text.slice(Math.max(error.offset - CONTEXT_CHARACTERS, 0), error.offset);
  const atEnd = error.offset + error.length >= text.trimEnd().length;

  const decimal = /(-?\d+),(\d+)$/.exec(before + token);
  if (decimal && /^\d+$/.test(token)) return explainDecimalComma(decimal[0]);
  if (code !== "UnexpectedEndOfString" ? /^[“”„‘’«»]/.test(token) : /[“”]/.test(token)) {
    return { message: "These are curly quotes.", hint: 'Use straight ones: ".' };
  }
  if (code === "InvalidSymbol") return explainSymbol(token);
  if (atEnd && (token === "" || code === "UnexpectedEndOfString")) return CUT_SHORT;
  if (code === "CommaExpected" && /^\d/.test(token) && before.endsWith("0")) {
    return { message: "A number starts with a zero.", hint: "Write 5, not 05." };
  }
  return BY_CODE[code] ?? { message: "This is not valid JSON.", hint: "Retype this line." };
}

export function explainDecimalComma(written: string): Explanation {
  return {
    message: `${written} has a decimal comma.`,
    hint: `Write ${written.replace(",", ".")}, with a point.`,
  };
}

function explainSymbol(token: string): Explanation {
  if (token.startsWith("'")) {
    return { message: "These are single quotes.", hint: 'Use double ones: ".' };
  }
  if (token.startsWith("```")) {
    return { message: "This is a code fence, copied with the text.", hint: "Delete the line." };
  }
  if (token.startsWith("#")) {
    return {
      message: "A # stands outside quotes.",
      hint: "Start comments with //; quote colours.",
    };
  }
  const wide = /[，：；｛｝［］]/.exec(token)?.[0];
  if (wide) {
    return { message: `${wide} is a full-width character.`, hint: `Use ${wide.normalize("NFKC")}` };
  }
  if (/^[-+.−–]/.test(token)) {
    return { message: "A number is misspelt.", hint: "Write numbers as 2, -2 or 0.5." };
  }
  return {
    message: `${JSON.stringify(token)} is not valid here.`,
    hint: "Put names and text in double quotes; write numbers bare, and true or false in lower case.",
  };
}
