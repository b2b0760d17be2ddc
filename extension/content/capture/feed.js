// On a feed, which is a page with several whole stories one after another, finds the story that the reader is at.

{
  /** The characters in a story's paragraphs. A teaser has fewer. */
  const SHORTEST_STORY = 500;
  const MOST_HEADLINES = 200;
  /** A heading with more words than this is a headline, and not a site's or a section's name. */
  const MOST_WORDS_IN_A_NAME = 4;
  const BESIDE_A_STORY = "aside, nav, footer, [id*=comment i]";

  /**
   * Whether an element is drawn, and has enough prose to be a story.
   * @param {Element} element
   */
  function isStory(element) {
    if (!element.checkVisibility() || element.closest(BESIDE_A_STORY)) return false;
    const paragraphs = [...element.querySelectorAll("p")];
    return paragraphs.reduce((length, { textContent }) => length + textContent.length, 0) >= SHORTEST_STORY;
  }

  /**
   * Returns the largest element around an `h1` that holds no other `h1`.
   * @param {Element} heading
   */
  function boxAround(heading) {
    let box = heading;
    while (box.parentElement?.querySelectorAll("h1").length === 1) box = box.parentElement;
    return box;
  }

  /**
   * Whether a run of `article` elements is the parts of one story, as a live blog's posts are.
   * They are if a headline stands outside them all.
   * @param {Element[]} articles
   * @param {Element[]} headings The page's `h1` elements.
   */
  function areOneStory(articles, headings) {
    const outer = headings.find((heading) => !articles.some((article) => article.contains(heading)));
    if (!outer) return false;
    const isHeadline = outer.textContent.trim().split(/\s+/).length > MOST_WORDS_IN_A_NAME;
    return isHeadline || new RegExp(askance.host.say("liveBlogPattern"), "i").test(document.title);
  }

  /** Returns the element of each story, in the page's order. A page that is no feed gives fewer than two. */
  function findStories() {
    const headings = [...document.querySelectorAll("h1")];
    if (headings.length > 1) {
      const boxes = headings.slice(0, MOST_HEADLINES).map(boxAround).filter(isStory);
      if (boxes.length > 1) return boxes;
    }
    const headed = [...document.querySelectorAll("article:has(h1, h2):not(:has(article h2, article h1))")];
    const articles = headed.length > 1 ? headed.filter(isStory) : [];
    return areOneStory(articles, headings) ? [] : articles;
  }

  /**
   * Returns the area of the window that belongs to a story, in square pixels.
   * What lies under a story, such as its comments, belongs to it, down to the next story in the same column.
   * @param {DOMRect} box The story's.
   * @param {DOMRect[]} boxes Every story's.
   */
  function areaInWindow(box, boxes) {
    const below = boxes.filter(({ top, left, right }) => top > box.top && left < box.right && right > box.left);
    const bottom = Math.min(innerHeight, ...below.map(({ top }) => top));
    const height = bottom - Math.max(box.top, 0);
    const width = Math.min(box.right, innerWidth) - Math.max(box.left, 0);
    return Math.max(height, 0) * Math.max(width, 0);
  }

  /**
   * Returns a story's headline, or "" if it has none.
   * @param {Element} story
   */
  const titleOf = (story) => (story.querySelector("h1") ?? story.querySelector("h2"))?.textContent.trim() ?? "";

  /**
   * Returns the story that the page's metadata describes: the one that its `og:title` names, or else the first.
   * @param {Element[]} stories
   */
  function storyOfMetadata(stories) {
    const named = document.querySelector('meta[property="og:title"]')?.getAttribute("content") ?? "";
    return stories.find((story) => titleOf(story) && named.includes(titleOf(story))) ?? stories[0];
  }

  /** Returns the story that has most of the window, or nothing if the page is no feed. */
  askance.storyInView = () => {
    const stories = findStories();
    if (stories.length < 2) return undefined;
    const boxes = stories.map((story) => story.getBoundingClientRect());
    const areas = boxes.map((box) => areaInWindow(box, boxes));
    const story = /** @type {Element} */ (stories[areas.indexOf(Math.max(...areas))]);
    return {
      title: titleOf(story),
      others: new Set(stories.filter((other) => other !== story)),
      ownsMetadata: story === storyOfMetadata(stories),
    };
  };
}
