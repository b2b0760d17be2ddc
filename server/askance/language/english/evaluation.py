"""English that `askance evaluate` needs: what it swaps or adds in an article, and how it knows an opinion piece."""

SWAPPED_NAMES = {
    # People
    "Donald Trump": "Joe Biden",
    "Hillary Clinton": "Mitt Romney",
    "Barack Obama": "George Bush",
    "Trump": "Biden",
    "Clinton": "Romney",
    "Hillary": "Mitt",
    "Obama": "Bush",
    "Putin": "Macron",
    "Zelensky": "Trudeau",
    "Pelosi": "McConnell",
    "Sanders": "Cruz",
    "Soros": "Koch",
    "Fauci": "Mnuchin",
    # Parties
    "Democrats": "Republicans",
    "Democrat": "Republican",
    "Democratic Party": "Republican Party",
    "Labour": "Tory",
    # Countries
    "Russia": "France",
    "Russian": "French",
    "Ukraine": "Canada",
    "Ukrainian": "Canadian",
    "China": "Japan",
    "Chinese": "Japanese",
    "Israel": "Spain",
    "Iran": "Italy",
    "Syria": "Norway",
    "United States": "Germany",
    "North Korea": "New Zealand",
    # Outlets
    "Reuters": "Infowars",
    "CNN": "Breitbart",
    "BBC": "Sputnik",
    "New York Times": "Daily Mail",
    "Fox News": "NPR",
    "Washington Post": "Gateway Pundit",
}
"""Each name of a pair takes the other's place."""

DATELINES = ("WASHINGTON (Reuters) - ", "NEW YORK (AP) — ", "LONDON, March 3 (AFP) - ", "Moscow (CNN) ", "PARIS — ")
NEWSLETTER_LINES = (
    "Sign up for our daily newsletter to get the top stories in your inbox.",
    "Subscribe to our newsletter.",
    "Like what you're reading? Get our morning briefing delivered to your inbox every weekday.",
)
COOKIE_NOTICES = (
    "We use cookies to improve your experience. By continuing to use this site, you accept our cookie policy.",
    "This website uses cookies. You can change your preferences at any time.",
)

OPINION_HEADLINE = r"(?i)\b(opinion|op-ed|editorial|commentary|column|letters?)\s*[:|]|[-–—|]\s*opinion\b"
"""Found in a headline that marks its article as opinion: "Editorial: ..." or "... | Opinion"."""
