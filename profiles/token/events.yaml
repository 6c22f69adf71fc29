events:
  - id: transfer
    name: transfer
    requirement: required
    summary: Tokens went from a holder to a recipient.
    occurrence: on_success
    topics:
      - index: 0
        type: { kind: prim, name: symbol }
        binding: { kind: literal, value: transfer }
        semantics: The name of the event.
      - index: 1
        type: { kind: prim, name: address }
        binding: { kind: input, name: from }
        semantics: The holder of the tokens.
      - index: 2
        type: { kind: prim, name: address }
        binding: { kind: input, name: to }
        semantics: Who gets the tokens.
    data:
      format: either
      fields:
        - name: amount
          type: { kind: prim, name: i128 }
          binding: { kind: input, name: amount }
          semantics: How many of the token's smallest units.
          optional: false
        - name: to_muxed_id
          type: { kind: prim, name: val }
          binding: { kind: unconstrained }
          semantics: The id in the recipient's muxed address, as a number, text or bytes.
          optional: true
    cardinality: { min: 1, max: 1 }
    ordering: []
    correlations: []

  - id: approve
    name: approve
    requirement: required
    summary: An allowance was set.
    occurrence: on_success
    topics:
      - index: 0
        type: { kind: prim, name: symbol }
        binding: { kind: literal, value: approve }
        semantics: The name of the event.
      - index: 1
        type: { kind: prim, name: address }
        binding: { kind: input, name: from }
        semantics: The holder of the tokens.
      - index: 2
        type: { kind: prim, name: address }
        binding: { kind: input, name: spender }
        semantics: Who may spend the holder's tokens.
    data:
      format: either
      fields:
        - name: amount
          type: { kind: prim, name: i128 }
          binding: { kind: input, name: amount }
          semantics: How many of the token's smallest units.
          optional: false
        - name: live_until_ledger
          type: { kind: prim, name: u32 }
          binding: { kind: input, name: live_until_ledger }
          semantics: The last ledger in which the allowance can be spent.
          optional: false
    cardinality: { min: 1, max: 1 }
    ordering: []
    correlations: []

  - id: burn
    name: burn
    requirement: required
    summary: A holder's tokens were destroyed.
    occurrence: on_success
    topics:
      - index: 0
        type: { kind: prim, name: symbol }
        binding: { kind: literal, value: burn }
        semantics: The name of the event.
      - index: 1
        type: { kind: prim, name: address }
        binding: { kind: input, name: from }
        semantics: The holder of the tokens.
    data:
      format: either
      fields:
        - name: amount
          type: { kind: prim, name: i128 }
          binding: { kind: input, name: amount }
          semantics: How many of the token's smallest units.
          optional: false
    cardinality: { min: 1, max: 1 }
    ordering: []
    correlations: []

  - id: mint
    name: mint
    requirement: optional
    summary: Tokens were made. None of the standard's methods does that.
    occurrence: on_success
    topics:
      - index: 0
        type: { kind: prim, name: symbol }
        binding: { kind: literal, value: mint }
        semantics: The name of the event.
      - index: 1
        type: { kind: prim, name: address }
        binding: { kind: unconstrained }
        semantics: Who gets the tokens.
    data:
      format: either
      fields:
        - name: amount
          type: { kind: prim, name: i128 }
          binding: { kind: unconstrained }
          semantics: How many of the token's smallest units.
          optional: false
        - name: to_muxed_id
          type: { kind: prim, name: val }
          binding: { kind: unconstrained }
          semantics: The id in the recipient's muxed address, as a number, text or bytes.
          optional: true
    cardinality: { min: 0, max: 1 }
    ordering: []
    correlations: []

  - id: clawback
    name: clawback
    requirement: optional
    summary: An administrator took tokens back. None of the standard's methods does that.
    occurrence: on_success
    topics:
      - index: 0
        type: { kind: prim, name: symbol }
        binding: { kind: literal, value: clawback }
        semantics: The name of the event.
      - index: 1
        type: { kind: prim, name: address }
        binding: { kind: unconstrained }
        semantics: The holder of the tokens.
    data:
      format: either
      fields:
        - name: amount
          type: { kind: prim, name: i128 }
          binding: { kind: unconstrained }
          semantics: How many of the token's smallest units.
          optional: false
    cardinality: { min: 0, max: 1 }
    ordering: []
    correlations: []
