methods:
  - id: allowance
    name: allowance
    requirement: required
    summary: Tells how much a spender may still spend of a holder's tokens.
    args:
      - name: from
        type: { kind: prim, name: address }
        semantics: The holder of the tokens.
      - name: spender
        type: { kind: prim, name: address }
        semantics: Who may spend the holder's tokens.
    returns:
      type: { kind: prim, name: i128 }
      semantics: The amount, or 0 if there is none or it has expired.
    mutability: readonly
    invocation: read_only
    authorization: [anyone-reads]
    events: []
    failures: []
    behaviors:
      - allowance-only-reads
      - allowance-is-zero-after-the-expiry

  - id: approve
    name: approve
    requirement: required
    summary: Lets a spender transfer or burn some of a holder's tokens, for a time.
    args:
      - name: from
        type: { kind: prim, name: address }
        semantics: The holder of the tokens.
      - name: spender
        type: { kind: prim, name: address }
        semantics: Who may spend the holder's tokens.
      - name: amount
        type: { kind: prim, name: i128 }
        semantics: How many of the token's smallest units.
      - name: live_until_ledger
        type: { kind: prim, name: u32 }
        semantics: The last ledger in which the allowance can be spent.
    returns:
      type: { kind: prim, name: void }
      semantics: Nothing is returned.
    mutability: mutating
    invocation: invoke
    authorization: [the-holder-signs]
    events: [approve]
    failures:
      - invalid-live-until-ledger
      - invalid-amount
      - missing-authorization
      - wrong-actor
    behaviors:
      - approve-sets-the-allowance
      - approve-of-zero-revokes
      - approve-for-the-past-is-refused
      - approve-below-zero-is-refused
      - approve-unsigned-is-refused

  - id: balance
    name: balance
    requirement: required
    summary: Tells how much an address holds.
    args:
      - name: id
        type: { kind: prim, name: address }
        semantics: Whose balance is asked for.
    returns:
      type: { kind: prim, name: i128 }
      semantics: The amount, or 0 for a stranger.
    mutability: readonly
    invocation: read_only
    authorization: [anyone-reads]
    events: []
    failures: []
    behaviors:
      - balance-only-reads

  - id: transfer
    name: transfer
    requirement: required
    summary: Sends the holder's tokens to a recipient.
    args:
      - name: from
        type: { kind: prim, name: address }
        semantics: The holder of the tokens.
      - name: to
        type: { kind: prim, name: muxed_address }
        semantics: Who gets the tokens.
      - name: amount
        type: { kind: prim, name: i128 }
        semantics: How many of the token's smallest units.
    returns:
      type: { kind: prim, name: void }
      semantics: Nothing is returned.
    mutability: mutating
    invocation: invoke
    authorization: [the-holder-signs]
    events: [transfer]
    failures:
      - insufficient-balance
      - balance-overflow
      - invalid-amount
      - missing-authorization
      - wrong-actor
    behaviors:
      - transfer-moves-the-amount
      - transfer-to-the-holder-moves-nothing
      - transfer-beyond-a-balance-is-refused
      - transfer-below-zero-is-refused
      - transfer-unsigned-is-refused

  - id: transfer-from
    name: transfer_from
    requirement: required
    summary: Sends a holder's tokens to a recipient, out of the spender's allowance.
    args:
      - name: spender
        type: { kind: prim, name: address }
        semantics: Who may spend the holder's tokens.
      - name: from
        type: { kind: prim, name: address }
        semantics: The holder of the tokens.
      - name: to
        type: { kind: prim, name: address }
        semantics: Who gets the tokens.
      - name: amount
        type: { kind: prim, name: i128 }
        semantics: How many of the token's smallest units.
    returns:
      type: { kind: prim, name: void }
      semantics: Nothing is returned.
    mutability: mutating
    invocation: invoke
    authorization: [the-spender-signs]
    events: [transfer]
    failures:
      - insufficient-balance
      - balance-overflow
      - insufficient-allowance
      - invalid-amount
      - missing-authorization
      - wrong-actor
    behaviors:
      - transfer-from-moves-the-amount
      - transfer-from-to-the-holder-moves-nothing
      - transfer-from-beyond-a-balance-is-refused
      - transfer-from-beyond-the-allowance-is-refused
      - transfer-from-after-the-expiry-is-refused
      - transfer-from-below-zero-is-refused
      - transfer-from-unsigned-is-refused

  - id: burn
    name: burn
    requirement: required
    summary: Destroys the holder's tokens.
    args:
      - name: from
        type: { kind: prim, name: address }
        semantics: The holder of the tokens.
      - name: amount
        type: { kind: prim, name: i128 }
        semantics: How many of the token's smallest units.
    returns:
      type: { kind: prim, name: void }
      semantics: Nothing is returned.
    mutability: mutating
    invocation: invoke
    authorization: [the-holder-signs]
    events: [burn]
    failures:
      - insufficient-balance
      - invalid-amount
      - missing-authorization
      - wrong-actor
    behaviors:
      - burn-destroys-the-amount
      - burn-beyond-the-balance-is-refused
      - burn-below-zero-is-refused
      - burn-unsigned-is-refused

  - id: burn-from
    name: burn_from
    requirement: required
    summary: Destroys a holder's tokens, out of the spender's allowance.
    args:
      - name: spender
        type: { kind: prim, name: address }
        semantics: Who may spend the holder's tokens.
      - name: from
        type: { kind: prim, name: address }
        semantics: The holder of the tokens.
      - name: amount
        type: { kind: prim, name: i128 }
        semantics: How many of the token's smallest units.
    returns:
      type: { kind: prim, name: void }
      semantics: Nothing is returned.
    mutability: mutating
    invocation: invoke
    authorization: [the-spender-signs]
    events: [burn]
    failures:
      - insufficient-balance
      - insufficient-allowance
      - invalid-amount
      - missing-authorization
      - wrong-actor
    behaviors:
      - burn-from-destroys-the-amount
      - burn-from-beyond-the-balance-is-refused
      - burn-from-beyond-the-allowance-is-refused
      - burn-from-after-the-expiry-is-refused
      - burn-from-below-zero-is-refused
      - burn-from-unsigned-is-refused

  - id: decimals
    name: decimals
    requirement: required
    summary: Tells where wallets put the decimal point.
    args: []
    returns:
      type: { kind: prim, name: u32 }
      semantics: How many digits of an amount lie behind it.
    mutability: readonly
    invocation: read_only
    authorization: [anyone-reads]
    events: []
    failures: []
    behaviors:
      - decimals-only-reads

  - id: name
    name: name
    requirement: required
    summary: Tells the token's name.
    args: []
    returns:
      type: { kind: prim, name: string }
      semantics: The name in full.
    mutability: readonly
    invocation: read_only
    authorization: [anyone-reads]
    events: []
    failures: []
    behaviors:
      - name-only-reads

  - id: symbol
    name: symbol
    requirement: required
    summary: Tells the token's symbol.
    args: []
    returns:
      type: { kind: prim, name: string }
      semantics: The short name.
    mutability: readonly
    invocation: read_only
    authorization: [anyone-reads]
    events: []
    failures: []
    behaviors:
      - symbol-only-reads
