"""The English-language outlets that impostors copy most, and the words that they add to an outlet's name."""

OUTLETS = """
ABC News | abcnews | | abcnews.go.com abcnews.com abc.net.au abc.com
Al Jazeera | aljazeera | | aljazeera.com aljazeera.net
Associated Press, AP News | apnews associatedpress | ap | apnews.com ap.org
BBC, BBC News | bbc | | bbc.com bbc.co.uk bbc.in bbcamerica.com bbcstudios.com
Bloomberg, Bloomberg News | bloomberg | | bloomberg.com bloomberg.org bloomberg.co.jp bnnbloomberg.ca
Business Insider | businessinsider | | businessinsider.com insider.com
CBC, CBC News | cbcnews | cbc | cbc.ca
CBS News | cbsnews | cbs | cbsnews.com cbs.com cbslocal.com
CNBC | cnbc | | cnbc.com cnbcafrica.com cnbctv18.com
CNN, CNN Business | cnn | | cnn.com cnn.it
CTV News | ctvnews | | ctvnews.ca
Daily Mail, Mail Online | dailymail mailonline | | dailymail.co.uk dailymail.com
Daily Mirror | dailymirror | mirror | mirror.co.uk themirror.com dailymirror.lk
ESPN | espn | | espn.com espn.go.com espn.co.uk
Euronews | euronews | | euronews.com
Financial Times | financialtimes | ft | ft.com
Forbes | forbes | | forbes.com forbesmedia.com
Fox Business | foxbusiness | | foxbusiness.com
Fox News | foxnews | | foxnews.com fox.com
HuffPost, Huffington Post | huffpost huffingtonpost | | huffpost.com huffingtonpost.com huffingtonpost.co.uk
ITV News | itvnews | itv | itv.com
Los Angeles Times | latimes losangelestimes | | latimes.com
MSNBC | msnbc | | msnbc.com ms.now
NBC News | nbcnews | nbc | nbcnews.com nbc.com today.com
NDTV | ndtv | | ndtv.com ndtv.in ndtvprofit.com
New York Post | nypost newyorkpost | | nypost.com
New York Times | nytimes newyorktimes | nyt | nytimes.com nyt.com nytco.com
Newsweek | newsweek | | newsweek.com
NPR | nprnews | npr | npr.org
Politico | | politico | politico.com politico.eu politicopro.com
Reuters | reuters | | reuters.com thomsonreuters.com reutersagency.com reutersconnect.com
Sky News | skynews | | news.sky.com sky.com skynews.com.au skynewsarabia.com
Sydney Morning Herald | sydneymorningherald | smh | smh.com.au
The Economist | theeconomist | economist | economist.com
The Guardian | theguardian | guardian | theguardian.com guardian.co.uk guardian.ng
The Independent | | independent | independent.co.uk the-independent.com independent.ie
The Telegraph | | telegraph | telegraph.co.uk telegraphindia.com thetelegraph.com
Times of India | timesofindia | | timesofindia.indiatimes.com indiatimes.com timesofindia.com
USA Today | usatoday | | usatoday.com
Wall Street Journal, WSJ | wsj wallstreetjournal | | wsj.com
Washington Post | washingtonpost | wapo | washingtonpost.com
"""
"""A row has an outlet's names, their forms in an address that mean nothing else, the forms that others use too, and the
outlet's own addresses, the main one first."""

ARTICLE = "the"
"""A name is the same with or without this word before it."""

SHARED_NAMES = frozenset({"guardian", "independent", "telegraph", "daily mail", "daily mirror", "abc news", "cbc"})
"""Names, without ARTICLE, that papers and stations in other places have too."""

PADDING = frozenset(
    """the news breaking latest live today daily now online official real web site page portal app mobile my go get
    world global international intl national local uk us usa eu europe au ca edition english tv channel media press
    report reports story stories article articles update updates alert alerts headlines special exclusive feed wire
    post times journal insider insight insights digest briefing bulletin review magazine hub center centre network desk
    finance financial business money market markets invest investing investment investor crypto bitcoin trading wealth
    economy profit health science tech politics trends trending viral top hot info com co net org www secure login
    """.split()
)
"""Words that make an address sound like an outlet's own, when they are added to its name."""
