id: transfer-below-zero
profile: token
profile_version: "1.0"
title: A negative amount
description: Alice sends an amount of -1.
kind: negative
method: transfer
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: []
  ledger: { sequence: 1000, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: "-1" }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: invalid-amount
  state_assertions: []
  events: { required: [], forbidden: [transfer] }
  invariants: []
assertions: []
rationale: A negative amount would run the call backwards.
references: []
