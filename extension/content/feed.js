// On a page with several whole stories, one after another, finds the one that fills most of the window.

askance.storyInView = () => {
  const SHORTEST = 500; // characters of paragraphs
  const LIVE = /live[\s_-]?(blog|updates?|coverage)|\blive\s*[:|–—-]|as it happened/i;
  const ASIDES = "aside, nav, footer, [id*=comment i]";

  /** @param {Element} element */
  const isStory = (element) =>
    element.checkVisibility() &&
    !element.closest(ASIDES) &&
    [...element.querySelectorAll("p")].reduce((sum, { textContent }) => sum + textContent.length, 0) >= SHORTEST;

  /**
   * The largest element around a headline that holds no other.
   * @param {Element} heading
   */
  function around(heading) {
    let element = heading;
    while (element.parentElement?.querySelectorAll("h1").length === 1) element = element.parentElement;
    return element;
  }

  function findStories() {
    const headlines = [...document.querySelectorAll("h1")];
    const byHeadline = headlines.length > 1 ? headlines.slice(0, 200).map(around).filter(isStory) : [];
    if (byHeadline.length > 1) return byHeadline;
    const headed = [...document.querySelectorAll("article:has(h1, h2):not(:has(article h2, article h1))")];
    const articles = headed.length > 1 ? headed.filter(isStory) : [];
    // Under one headline of its own, a run of articles is one story's parts, as in a live blog.
    const over = headlines.find((heading) => !articles.some((article) => article.contains(heading)));
    const isOneStory = over && (over.textContent.trim().split(/\s+/).length > 4 || LIVE.test(document.title));
    return isOneStory ? [] : articles;
  }

  /** @param {Element} story */
  function area(story) {
    const { top, bottom, left, right } = story.getBoundingClientRect();
    const height = Math.min(bottom, innerHeight) - Math.max(top, 0);
    return Math.max(height, 0) * Math.max(Math.min(right, innerWidth) - Math.max(left, 0), 0);
  }

  const stories = findStories();
  if (stories.length < 2) return undefined;
  const story = stories.reduce((best, other) => (area(other) > area(best) ? other : best));
  const title = story.querySelector("h1")?.textContent ?? story.querySelector("h2")?.textContent ?? "";
  return { title, others: new Set(stories.filter((other) => other !== story)) };
};
