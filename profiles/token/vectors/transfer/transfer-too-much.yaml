id: transfer-too-much
profile: token
profile_version: "1.0"
title: One more than the balance
description: Alice sends 1001 of her 1000.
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
  amount: { kind: literal, value: "1001" }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-balance
  state_assertions: []
  events: { required: [], forbidden: [transfer] }
  invariants: []
assertions: []
rationale: A token gives no credit.
references: []
