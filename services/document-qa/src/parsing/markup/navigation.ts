import { isTag, type Element, type ParentNode } from 'domhandler';
import { hasWords } from '../structure/characters.ts';
import { childElements, findElements, findNamed, textContent } from './tree.ts';

const furnitureRole = /^(?:navigation|banner|contentinfo|search|menu|menubar|dialog|alertdialog)$/;
const furnitureName =
  /(?:^|\s)(?:(?:site|main|top|page|global)[-_]?)?(?:nav|navbar|navigation|navheader|navfooter|breadcrumbs?|footer|toc|skip-link|sr-only|cookie[\w-]*|pagination)(?:\s|$)/i;
const sideName = /menu|sidebar|header|related|social|share/i;

/** The part of a web page that is its own, without what the site puts around every page. */
export function pageContent(root: ParentNode): ParentNode {
  const mains = findElements(root, ({ name, attribs }) => name === 'main' || attribs.role === 'main');
  const main = mains.find((element) => hasWords(textContent(element)));
  const content = main ?? root;
  removeFurniture(content, main !== undefined);
  return content;
}

function removeFurniture(parent: ParentNode, isInArticle: boolean): void {
  parent.children = parent.children.filter((child) => !isTag(child) || !isFurniture(child, isInArticle));
  for (const child of childElements(parent)) {
    removeFurniture(child, isInArticle || child.name === 'article' || child.name === 'section');
  }
}

/** Collapsed panels are not furniture: they are how many pages hold their answers. */
function isFurniture(element: Element, isInArticle: boolean): boolean {
  const { name, attribs } = element;
  if (furnitureRole.test(attribs.role ?? '')) return true;
  if (name === 'footer') return !isInArticle;
  if (name === 'button') return !('aria-expanded' in attribs) && !isHeading(element.parent);
  const names = `${attribs.class ?? ''} ${attribs.id ?? ''}`;
  const holdsTitle = () => findNamed(element, 'h1').length > 0;
  if (name === 'header' && !isInArticle) return !holdsTitle();
  if (/^(?:div|ul|ol|table|aside|a|span|p)$/.test(name) && furnitureName.test(names)) return !holdsTitle();
  // A manual has menus and side notes of its own, so these names count only on what is mostly links.
  return (name === 'aside' || (name !== 'a' && sideName.test(names))) && isMostlyLinks(element) && !holdsTitle();
}

function isHeading(node: ParentNode | null): boolean {
  return node !== null && isTag(node) && /^h[1-6]$/.test(node.name);
}

function isMostlyLinks(element: Element): boolean {
  const letters = (text: string) => text.replace(/\s+/g, '').length;
  const links = findNamed(element, 'a');
  return links.length > 1 && letters(links.map(textContent).join('')) > 0.6 * letters(textContent(element));
}

/** Removes lists that only link to places in the same page: tables of contents, whatever their title. */
export function removeLinkLists(parent: ParentNode): void {
  parent.children = parent.children.filter((child) => !isTag(child) || !isLinkList(child));
  for (const child of childElements(parent)) removeLinkLists(child);
}

function isLinkList(element: Element): boolean {
  if (element.name !== 'ul' && element.name !== 'ol') return false;
  const links = findNamed(element, 'a').filter(({ attribs }) => attribs.href?.startsWith('#'));
  const letters = (text: string) => text.replace(/\P{L}+/gu, '');
  return links.length >= 3 && letters(links.map(textContent).join('')) === letters(textContent(element));
}
