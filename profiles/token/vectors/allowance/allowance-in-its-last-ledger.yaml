id: allowance-in-its-last-ledger
profile: token
profile_version: "1.0"
title: An allowance on its last day
description: Carol's allowance of 600 is read in its last ledger.
kind: boundary
method: allowance
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: [{ from: alice, spender: carol, amount: "600", live_until_ledger: 1050 }]
  ledger: { sequence: 1050, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: "600" }
  state_assertions: []
  events: { required: [], forbidden: [] }
  invariants: []
assertions: []
rationale: An allowance still lives in its last ledger.
references: []
