id: decimals-is-public
profile: token
profile_version: "1.0"
title: The decimals
description: Nobody signs a call that asks for the decimals.
kind: positive
method: decimals
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: []
  ledger: { sequence: 1000, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs: {}
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  state_assertions: []
  events: { required: [], forbidden: [] }
  invariants: []
assertions:
  - id: decimals-stays
    category: state
    description: Asking does not change the answer.
    predicate:
      kind: unchanged
      target: { kind: read, method: decimals, args: [] }
rationale: The standard leaves the value to each token.
references: []
