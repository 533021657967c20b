"""From messages to sentence plans: order, aggregation and choice of reference, with no word in hand."""
