authorization_rules:
  - id: the-holder-signs
    summary: Only the holder sends, burns or approves the holder's tokens, and nobody else need sign.
    methods: [approve, transfer, burn]
    actor: { kind: argument, argument: from }
    coverage: { mode: at_least, arguments: [from] }
    unauthorized: { kind: fail, failure: missing-authorization }
    wrong_actor: { kind: fail, failure: wrong-actor }
    replay_sensitive: false

  - id: the-spender-signs
    summary: Only the spender uses an allowance, and the holder need not sign again.
    methods: [transfer-from, burn-from]
    actor: { kind: argument, argument: spender }
    coverage: { mode: at_least, arguments: [spender] }
    unauthorized: { kind: fail, failure: missing-authorization }
    wrong_actor: { kind: fail, failure: wrong-actor }
    replay_sensitive: false

  - id: anyone-reads
    summary: Balances, allowances and the token's description are public.
    methods: [allowance, balance, decimals, name, symbol]
    actor: { kind: none }
    coverage: { mode: at_most, arguments: [] }
    unauthorized: { kind: succeed }
    wrong_actor: { kind: succeed }
    replay_sensitive: false
