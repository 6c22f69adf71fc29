import { Method } from "../call/method";
import { AGREE_PARAMS, agree } from "./agree";
import { COMPARE_PARAMS, compare } from "./compare";
import { FINDINGS_PARAMS, findings } from "./explore/findings";
import { PROBE_PARAMS, probe } from "./explore/probe";
import { VARY_PARAMS, vary } from "./explore/vary";
import { JUDGE_PARAMS, judge } from "./judge";
import { PLAN_PARAMS, plan } from "./plan";
import { RECORDING_PARAMS, recordAnswers } from "./recording";
import { REPORT_PARAMS, report } from "./report";
import { REVIEW_PARAMS, review } from "./review";
import { SUITE_NAMES_PARAMS, suiteNames } from "./suite-names";

export const CONFORM_METHODS: Method[] = [
  new Method("conform.compare", COMPARE_PARAMS, compare),
  new Method("conform.suiteNames", SUITE_NAMES_PARAMS, suiteNames),
  new Method("conform.plan", PLAN_PARAMS, plan),
  new Method("conform.judge", JUDGE_PARAMS, judge),
  new Method("conform.agree", AGREE_PARAMS, agree),
  new Method("conform.report", REPORT_PARAMS, report),
  new Method("conform.review", REVIEW_PARAMS, review),
  new Method("conform.record", RECORDING_PARAMS, recordAnswers),
  new Method("conform.vary", VARY_PARAMS, vary),
  new Method("conform.probe", PROBE_PARAMS, probe),
  new Method("conform.findings", FINDINGS_PARAMS, findings),
];
