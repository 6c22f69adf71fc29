id: balance-of-a-stranger
profile: token
profile_version: "1.0"
title: A stranger's balance
description: Carol, who never held the token, has 0.
kind: boundary
method: balance
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: []
  ledger: { sequence: 1000, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  id: { kind: actor, ref: carol }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: "0" }
  state_assertions: []
  events: { required: [], forbidden: [] }
  invariants: []
assertions: []
rationale: An unknown address is no error.
references: []
