import { Upload } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { toast } from './toasts.tsx';

interface Props {
  readonly title: string;
  readonly hint: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** Takes a drop anywhere in the window, where the browser would leave the console to show the file. So: one to a page. */
export function DropZone({ title, hint, multiple, onFiles }: Props) {
  const [isDragging, setDragging] = useState(false);
  const take = useEffectEvent(({ items, files }: DataTransfer) => {
    if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory))
      toast('Drop the files, not their folder.', 'bad');
    else if (files.length > 1 && !multiple) toast('Drop one file at a time.', 'bad');
    else onFiles([...files]);
  });
  useEffect(() => {
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type === 'drop') take(event.dataTransfer);
    };
    const mounted = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, follow, { signal: mounted.signal });
    return () => mounted.abort();
  }, []);
  return (
    <label className="drop-zone" data-dragging={isDragging}>
      <input
        type="file"
        className="unseen"
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise the same file, once corrected, could not be chosen again.
          target.value = '';
        }}
      />
      <span className="emblem">
        <Upload />
      </span>
      <strong>
        {title}, or <span className="link">browse</span>
      </strong>
      <span className="muted small">{hint}</span>
    </label>
  );
}
