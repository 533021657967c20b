"""Tables and property graphs. A container gives `Table`s, `survey` finds their layouts, and `facts` reads them."""
