// Whether a step can take the files that arrive. What the server does counts first, and the declarations second.
import { Text } from "../base/text";
import { Value } from "../base/value";
import { hasItem } from "./binding";
import { Cargo } from "./cargo";
import { Answer, Facts, isDoubtful, withoutDoubt } from "./facts";
import { Fit } from "./flow";
import { NONE } from "./model";

/** In the order of `HITCH_REASONS`. Those from `Format` on stop the step. */
export enum Hitch {
  None,
  Declaration,
  Unpacking,
  Content,
  Skipped,
  Format,
  Extension,
  Locked,
  Restricted,
}

export const HITCH_REASONS = [
  "",
  "declaration",
  "unpacking",
  "content",
  "skipped",
  "format",
  "extension",
  "locked",
  "restricted",
];

export class Handover {
  hitch: Hitch = Hitch.None;
  /** By the declarations alone. */
  fit: Fit;
  /** The extensions that the step does not take. */
  left: Text[] = [];

  constructor(
    public cargo: Cargo,
    public facts: Facts,
    given: Value | null,
  ) {
    this.fit = cargo.flowInto(facts.operation).fitOf(facts.operation);
    this.hitch = this.judge(given);
  }

  get fails(): bool {
    return this.hitch >= Hitch.Format;
  }

  private judge(given: Value | null): Hitch {
    const cargo = this.cargo;
    const extensions = cargo.extensions;
    const isForbidden = this.fit >= Fit.Mismatch;
    const ofFiles = extensions ? this.judgeUnpacked(extensions) : Hitch.None;
    if (ofFiles == Hitch.Extension)
      return isForbidden && this.left.length == extensions!.length ? Hitch.Format : ofFiles;
    const ofLock = this.judgeLock(given);
    if (ofLock != Hitch.None) return ofLock;
    if (!isForbidden) return ofFiles;
    const isKnown = extensions != null && !(cargo.isEither && this.left.length > 0) && !cargo.formats.includes(NONE);
    if (!isKnown || !this.facts.isObserved) return Hitch.Format;
    return ofFiles == Hitch.None ? Hitch.Declaration : ofFiles;
  }

  private judgeLock(given: Value | null): Hitch {
    const lock = this.cargo.lock;
    const facts = this.facts;
    if (!lock || facts.fact("unlocks") || facts.flag("takesLocked")) return Hitch.None;
    const locked = facts.server.lockedFormat;
    if (lock.isShut) return locked && facts.operation.takes(locked) ? Hitch.None : Hitch.Locked;
    const refusal = facts.fact("refusesRestricted");
    const isRefused = facts.applies(refusal, given) && lock.maker!.allHold(refusal!.given("by"), lock.makerParameters);
    return isRefused ? Hitch.Restricted : Hitch.None;
  }

  /** Where it is not known that zips are unpacked, the step fails only if it does either way. */
  private judgeUnpacked(extensions: Text[]): Hitch {
    const packed = this.cargo.packed;
    const server = this.facts.server;
    if (!packed || !(server.mayNotUnpack || server.isRunByEditor)) return this.judgeFiles(extensions);
    const failsPacked = this.judgeFiles(packed) == Hitch.Extension;
    const ofParts = this.judgeFiles(extensions);
    // The editor goes on with the files that it can use.
    const failsUnpacked = ofParts == Hitch.Extension && !(server.isRunByEditor && this.left.length < extensions.length);
    if (failsPacked != failsUnpacked) return Hitch.Unpacking;
    return failsUnpacked || !server.isRunByEditor ? ofParts : Hitch.Unpacking;
  }

  private judgeFiles(extensions: Text[]): Hitch {
    const facts = this.facts;
    const left: Text[] = [];
    let takesOne: bool = false;
    let leavesOne: bool = false;
    let chokes: bool = false;
    let isInDoubt: bool = false;
    for (let i = 0; i < extensions.length; i++) {
      const extension = withoutDoubt(extensions[i]);
      const isThere = !isDoubtful(extensions[i]);
      const answer = facts.takes(extension);
      if (answer == Answer.No) left.push(extension);
      if (answer == Answer.Maybe || (answer == Answer.No && !isThere)) isInDoubt = true;
      else if (answer == Answer.Yes) takesOne = takesOne || isThere;
      else {
        leavesOne = true;
        if (!facts.gathers || hasItem(facts.fact("refuses"), extension)) chokes = true;
      }
    }
    this.left = left;
    if (left.length == extensions.length) return Hitch.Extension;
    if (this.cargo.isEither) return takesOne ? Hitch.None : Hitch.Content;
    if (chokes) return Hitch.Extension;
    if (takesOne && leavesOne) return Hitch.Skipped;
    return takesOne && !isInDoubt ? Hitch.None : Hitch.Content;
  }
}
