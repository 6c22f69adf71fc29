id: burn-from-below-zero
profile: token
profile_version: "1.0"
title: A negative amount
description: Carol burns an amount of -1.
kind: negative
method: burn-from
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: [{ from: alice, spender: carol, amount: "600", live_until_ledger: 1050 }]
  ledger: { sequence: 1000, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: "-1" }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure: invalid-amount
  state_assertions: []
  events: { required: [], forbidden: [burn] }
  invariants: []
assertions: []
rationale: A negative amount would run the call backwards.
references: []
