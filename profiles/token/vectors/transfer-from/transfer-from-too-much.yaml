id: transfer-from-too-much
profile: token
profile_version: "1.0"
title: One more than the balance
description: Carol sends 1001 of Alice's 1000.
kind: negative
method: transfer-from
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: [{ from: alice, spender: carol, amount: "2000", live_until_ledger: 1050 }]
  ledger: { sequence: 1000, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: "1001" }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-balance
  state_assertions: []
  events: { required: [], forbidden: [transfer] }
  invariants: []
assertions: []
rationale: A token gives no credit.
references: []
