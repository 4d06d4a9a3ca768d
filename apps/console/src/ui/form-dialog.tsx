import { useState, type ReactNode } from 'react';
import { Dialog } from './dialog.tsx';
import { Form, type FormProps } from './form.tsx';

interface Props extends Omit<FormProps, 'otherButtons'> {
  readonly button: ReactNode;
  readonly look?: 'primary' | 'quiet';
  readonly title: string;
}

/** A button that opens a form, or asks for a confirmation. */
export function FormDialog({ button, look, title, onDone, ...form }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={`button ${look ?? ''}`} onClick={() => setOpen(true)}>
        {button}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {(close) => (
            <Form
              {...form}
              onDone={() => {
                close();
                onDone?.();
              }}
              otherButtons={
                <button type="button" className="button" onClick={close}>
                  Cancel
                </button>
              }
            />
          )}
        </Dialog>
      )}
    </>
  );
}
