export type Theme = 'system' | 'light' | 'dark';

const entry = 'answergraph:theme';

export function storedTheme(): Theme {
  return (localStorage.getItem(entry) ?? 'system') as Theme;
}

export function applyTheme(theme: Theme): void {
  localStorage.setItem(entry, theme);
  document.documentElement.dataset.theme = theme;
}
