"""The `citations` section of a pack. The English words count in every language, since models mix them in."""

from typing import Literal

from guardrails.language.pack import Section, Words


class CitationWords(Section):
    nouns: Words = ()
    """What a numbered or labelled source is called: *Document* 2, (*Source*: Handbook)."""
    plural_nouns: Words = ()
    doubtful_nouns: Words = ()
    """As labels they may introduce an order's number too, so what follows must look like a source."""
    sure_nouns: Words = ()
    """With a number, they cite even where nothing else in the sentence shows it."""
    ranked_nouns: Words = ()
    """The second *document* says."""
    sure_ranked_nouns: Words = ()
    not_after_number: Words = ()
    """They show that the number is an amount: "we source 20 *percent*"."""
    labels: Words = ()
    """More labels inside a marker."""
    id_labels: Words = ()
    line_labels: Words = ()
    """They open a line that lists sources."""
    list_headings: Words = ()
    see: Words = ()
    pages: Words = ()
    pages_after: Words = ()
    """They follow the page's number."""
    number_marks: Words = ()
    the: Words = ()
    and_words: Words = ()
    to: Words = ()
    of: Words = ()
    """Page 2 *of* the handbook."""
    sections: Words = ()
    """They open a place inside a source, which is not a source of its own."""
    section_endings: Words = ()
    according_to: Words = ()
    """What follows is a source, whatever it is called."""
    attributes: Words = ()
    """A file or an address that follows is cited."""
    points_to: Words = ()
    """Likewise, unless the file is one for the reader to make or use."""
    leads: Words = ()
    """*In* passage 2."""
    reports: Words = ()
    """What stands before is cited: "a.pdf *says*"."""
    before_reports: Words = ()
    determiners: Words = ()
    """After one of these, a noun with a number is no citation."""
    openers: Words = ()
    """They start a sentence, and are no part of a file's name."""
    handling: Words = ()
    """What a reader does with a file."""
    working_files: Words = ()
    document_kinds: Words = ()
    """A title with one of these is a document's."""
    not_titles: Words = ()
    remarks: Words = ()
    """What editors and templates put in brackets."""
    slots: Words = ()
    """After one of these, the sentence needs what is in the brackets as a word."""
    source_kinds: dict[Literal["sql", "web", "tool", "document"], Words] = {}
    """Names for all the sources of a kind."""
    kind_fillers: Words = ()
    values: Words = ()
    """Brackets after these, and one of `value_links`, hold a value."""
    value_links: Words = ()
    lists: Words = ()
    """Several numbers in brackets after these are a list."""
    code_verbs: Words = ()
