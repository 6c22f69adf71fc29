id: transfer-from-too-late
profile: token
profile_version: "1.0"
title: One ledger too late
description: Carol sends 250 of Alice's in the ledger after her allowance's last.
kind: negative
method: transfer-from
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: [{ from: alice, spender: carol, amount: "600", live_until_ledger: 1050 }]
  ledger: { sequence: 1051, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: "250" }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-allowance
  state_assertions: []
  events: { required: [], forbidden: [transfer] }
  invariants: []
assertions: []
rationale: An expired allowance counts as 0.
references: []
