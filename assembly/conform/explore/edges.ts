// The values at which programming languages and their libraries part. They are JSON, read only by a call that explores.
import { Random } from "../../base/random";
import { Text } from "../../base/text";
import { Value } from "../../base/value";
import { parseQuietly } from "../ticket";

/** What is put into a text. */
export const PIECES =
  // White space, and what only some take for it.
  '[" ","  ","\\t","\\n","\\r","\\r\\n","\\u000b","\\f","\\u001c","\\u001f","\\u0085","\\u00a0","\\u1680","\\u180e",' +
  '"\\u2003","\\u200b","\\u2028","\\u202f","\\u3000","\\ufeff",' +
  // Controls and marks.
  '"\\u0000","\\u0001","\\u001b","\\u007f","\\u00ad","\\u200d","\\u202e","\\ufe0f","\\ufffd","\\uffff",' +
  // Letters whose case changes their length, depends on their place, or is new to Unicode.
  '"A","z","\\u00df","\\u1e9e","\\u0130","\\u0131","\\u03a3","\\u03c2","\\u01c5","\\u017f","\\u212a","\\u00b5",' +
  '"\\ufb01","\\u0149","\\u10d0","\\ua7cb","\\ud801\\udc00",' +
  // Composed and decomposed letters, other scripts, and what takes two UTF-16 units.
  '"\\u00e9","\\u00c9","e\\u0301","\\u0301","\\u4e2d","\\u05d0","\\uff21","\\ud83d\\ude00","\\ud83c\\uddeb\\ud83c\\uddf7",' +
  // Digits, and parts of numbers.
  '"0","00","9","\\u0663","\\uff11","\\u00b2","0x","e1",".0","99999999999999999999",' +
  // What means something to a parser, a pattern or a template.
  '"-","+",".",",","_","/","\\\\","\\"","\'","%","%20","%zz","&","=","?","#",":",";","@","*","~","!","$","$&","(","[","<","|"]';

/** What is put in the place of a text. */
export const WHOLE_TEXTS =
  '[""," ","0","-0","1","01","+1","1.0","1.","1e3","0x10","0o7","1_000","1,000","9007199254740993","NaN","Infinity",' +
  '"null","true","undefined","__proto__","constructor","..","{}"]';

export const NUMBERS =
  "[0,-0,-0.0,1,-1,2,1.0,1e0,1E2,0.1,0.5,-0.5,1.5,2.5,-2.5,1.005,0.30000000000000004,1e-7,5e-324,255,256,65536," +
  "2147483647,2147483648,-2147483649,4294967296,9007199254740991,9007199254740993,9223372036854775807," +
  "9223372036854775808,18446744073709551616,1e15,1e16,1e21,1e23,1.7976931348623157e308]";

export const OTHER_TYPES = '[null,true,false,0,1,1.5,"","1","true",[],["a"],{}]';

export const KEYS = '["","a","A","0","10","__proto__","constructor","\\u00e9","\\ud83d\\ude00","\\uff21"]';

export function readEdges(json: string): Value {
  return parseQuietly(Text.of(json))!;
}

/** Deals every edge once before any comes again, so that a short run still meets each. */
export class Deck {
  private edges: Value[] = [];
  private dealt: i32 = 0;

  constructor(json: string) {
    const list = readEdges(json);
    for (let i = 0; i < list.count; i++) this.edges.push(list.at(i));
  }

  draw(random: Random): Value {
    const edges = this.edges;
    const top = this.dealt++ % edges.length;
    const chosen = top + random.below(edges.length - top);
    const edge = edges[chosen];
    edges[chosen] = edges[top];
    edges[top] = edge;
    return edge.share();
  }
}
