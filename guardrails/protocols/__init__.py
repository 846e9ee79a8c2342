"""Reading and rewriting what goes over HTTP, without any I/O.

formats/      One file for each wire format. Start in its __init__.py to add one.

What a format is written with:
codec         The base class, and the calls by which a format points at its answer, tool calls and sources.
events        A response as events, and the places in them where text stands.
visible       Which of the strings that a format leaves over are read, and which are opaque.
order         Holding events back whose parts are written side by side.

The way of a response, which all formats share:
response      Picks a reader by the content type and the first bytes, after `compression`.
bodies        A whole body or a stream, cut into events by `framing`.
outflow       Which events of a stream may leave.

The way of a request:
request       Decodes it, and writes it again once the user's text is redacted.
messages      Finds the query, the history and the tool results in any protocol's messages.

mapping       The JSONPaths of an app's own fields.
exchange      A logged request and response, read as the middleware would read them.
"""
