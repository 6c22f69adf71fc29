import { Method } from "../call/method";
import { COMPARE_PARAMS, compare } from "./compare";
import { JUDGE_PARAMS, judge } from "./judge";
import { PLAN_PARAMS, plan } from "./plan";
import { REPORT_PARAMS, report } from "./report";
import { REVIEW_PARAMS, review } from "./review";

export const CONFORM_METHODS: Method[] = [
  new Method("conform.compare", COMPARE_PARAMS, compare),
  new Method("conform.plan", PLAN_PARAMS, plan),
  new Method("conform.judge", JUDGE_PARAMS, judge),
  new Method("conform.report", REPORT_PARAMS, report),
  new Method("conform.review", REVIEW_PARAMS, review),
];
