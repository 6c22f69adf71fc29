id: allowance-after-its-last-ledger
profile: token
profile_version: "1.0"
title: An expired allowance
description: Carol's allowance is read in the ledger after its last.
kind: boundary
method: allowance
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: [{ from: alice, spender: carol, amount: "600", live_until_ledger: 1050 }]
  ledger: { sequence: 1051, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: "0" }
  state_assertions: []
  events: { required: [], forbidden: [] }
  invariants: []
assertions: []
rationale: An expired allowance counts as 0.
references: []
