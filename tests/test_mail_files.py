"""E-mails, and pages saved as MHTML, are judged by their article and not their source."""

from email.message import EmailMessage

import pytest

import askance
from saved_files import read
from support import ALARMING, news_page, replies, run

PARAGRAPHS = ALARMING["text"].split("\n\n")
HTML_BODIES = {
    "line breaks": f'<div dir="ltr">{"<br><br>".join(PARAGRAPHS)}</div>',
    "divisions": "<div><br></div>".join(f"<div>{paragraph}</div>" for paragraph in PARAGRAPHS),
    "a table": "<style>p{color:red}</style><table>"
    + "".join(f"<tr><td><p>{text}</p></td></tr>" for text in PARAGRAPHS),
    "a whole page": news_page(ALARMING),
}


def mail(body, subject=ALARMING["title"], **content):
    message = EmailMessage()
    message["From"], message["Subject"] = "sender@example.org", subject
    message.set_content(body, **content)
    return message


@pytest.mark.parametrize("charset", ["us-ascii", "unknown-8bit"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_mail_that_does_not_know_its_charset_is_read_as_a_text_file_is(tmp_path, charset, encoding):
    content = f"Subject: News\nContent-Type: text/plain; charset={charset}\n\nThe café won’t open."
    assert [found.text for found in read(tmp_path, "a.eml", content.encode(encoding))] == ["The café won’t open."]


def mails():
    yield mail(ALARMING["text"], cte="base64")
    yield mail(ALARMING["text"], charset="windows-1252", cte="quoted-printable")
    yield mail("\n".join(f"> {line}" for line in ALARMING["text"].split("\n")), f"Fwd: RE: {ALARMING['title']}")
    for body in HTML_BODIES.values():
        yield mail(body, subtype="html")
    newsletter = mail("Read this in your browser.")
    newsletter.add_alternative(HTML_BODIES["divisions"], subtype="html")
    newsletter.add_attachment(b"\x89PNG\0", maintype="image", subtype="png")
    yield newsletter
    forwarded = mail("Is this true?", "Have a look")
    forwarded.add_attachment(mail(ALARMING["text"]))
    yield forwarded


def test_an_email_of_any_build_gives_its_articles_score_under_its_subject(tmp_path):
    names = []
    for number, message in enumerate(mails()):
        for name in (f"{number}.eml", f"{number}"):
            (tmp_path / name).write_bytes(message.as_bytes())
            names.append(name)
    done = run("check", "--json", *names, "-", cwd=tmp_path, stdin=next(mails()).as_bytes())
    expected = (ALARMING["title"], askance.check(**ALARMING)["score"])
    assert [(reply["title"], reply["score"]) for reply in replies(done)] == [expected] * (len(names) + 1)


@pytest.mark.parametrize("name", ["page.mhtml", "PAGE.MHT", "no-ending"])
@pytest.mark.parametrize("url", ["https://news.example/story", ""])
def test_a_saved_page_is_a_page_with_its_own_address(tmp_path, name, url):
    saved = EmailMessage()
    saved["From"], saved["Subject"] = "Saved by a browser", "A tab’s title | The Example Bugle"
    page = news_page(ALARMING, "<p>It won’t.</p>") + "\n"
    saved.add_related(page, subtype="html", cte="quoted-printable", headers=[f"Content-Location: {url}"])
    saved.add_related("<p>An advertisement's frame</p>", subtype="html")
    [found] = read(tmp_path, name, saved.as_bytes())
    assert (found.is_page, found.title, found.text, found.url) == (True, "", page, url)


@pytest.mark.parametrize("ending", [b"\r\n", b"\r", b" \n"])
@pytest.mark.parametrize("encoding", ["base64", "quoted-printable"])
def test_an_emails_line_endings_do_not_matter(tmp_path, encoding, ending):
    [found] = read(tmp_path, "a.eml", mail(ALARMING["text"], cte=encoding).as_bytes().replace(b"\n", ending))
    assert (found.title, found.text) == (ALARMING["title"], ALARMING["text"])


def test_an_email_with_no_text_says_so(tmp_path):
    [found] = read(tmp_path, "a.eml", mail(b"%PDF", maintype="application", subtype="pdf").as_bytes())
    assert "no text" in found.error.message


def test_a_text_whose_lines_have_colons_is_not_an_email(tmp_path):
    [found] = read(tmp_path, "a.txt", "Opinion: The bridge is late\nSubject: transport\n\nIt is very late.")
    assert found.title == "Opinion: The bridge is late"
